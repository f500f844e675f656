import { saveParsedEntries } from "../src/catalog/built-in.js";

saveParsedEntries();
