import { writeFileSync } from "node:fs";
import { packagePath } from "../src/core/package.js";
import { publishedSchemas } from "./schemas.js";

for (const [name, text] of publishedSchemas()) writeFileSync(packagePath("schemas", name), text);
