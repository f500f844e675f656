"""The PyQGIS side of alidade. It measures and executes; what to do is decided in TypeScript."""
