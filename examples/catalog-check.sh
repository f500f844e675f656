#!/bin/sh
# The CI check of a catalogue. It needs no QGIS, and prints faults as GitHub annotations.
exec ${ALIDADE:-npx alidade} catalog validate "$(dirname "$0")/catalog" --format github
