// alidade's client of outside servers, for the conformance suite, which gives its server's URL last.
import { Secrets } from "../../dist/sources/secrets.js";
import { Connection } from "../../dist/sources/servers/connection.js";

const nothing = () => {};
const connection = new Connection({ onLost: nothing, onTrouble: nothing, onToolsChanged: nothing });
await connection.open({ settings: { url: process.argv.at(-1) }, secrets: new Secrets(), onStderr: nothing });
for (const { name } of await connection.listTools()) await connection.call(name, { a: 2, b: 3 }, {});
await connection.close();
