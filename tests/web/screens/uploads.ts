import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { posix } from "node:path";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { keptName } from "../../../src/http/files/names.js";
import { useFolder } from "../../support/workspace.js";
import { shapefile, site, UPLOAD_MB } from "../support.js";

const outside = useFolder();

async function upload(files, query = "") {
  const body = new FormData();
  for (const [name, content] of Object.entries(files)) body.append("file", new Blob([content]), name);
  const reply = await site.send(`/v1/files${query}`, { method: "POST", body });
  return { http: reply.status, ...(await reply.json()) };
}

/** A zip's names are UTF-8, and its flag does not say so. */
function asMacOsWrites(zip) {
  const bytes = Buffer.from(zip);
  for (const [signature, flags] of [
    ["PK\x03\x04", 7],
    ["PK\x01\x02", 9],
  ])
    for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1)) bytes[at + flags] &= ~8;
  return bytes;
}

describe("uploads", () => {
  const junk = strToU8("junk");

  it("unpacks zips as macOS and Windows make them", async () => {
    const mac = shapefile((ending) => `Gewa\u0308sser/Gewa\u0308sser.${ending}`);
    const clutter = { "__MACOSX/Gewässer/._a.shp": junk, "Gewässer/.DS_Store": junk, "Gewässer/._b.shp": junk };
    const windows = shapefile((ending) => `GIS\\2024 data\\WELLS.${ending.toUpperCase()}`);
    const { datasets, files } = await upload({
      "mac.zip": asMacOsWrites(zipSync({ ...mac, ...clutter }, { level: 0 })),
      "Old (1).ZIP": zipSync({ "GIS\\": new Uint8Array(), ...windows, "GIS\\Thumbs.db": junk }),
    });
    expect(datasets).toEqual(["mac/Gewässer.shp", "Old (1)/WELLS.SHP"]);
    expect(files).toHaveLength(8);
    for (const path of datasets)
      expect(await site.call("describe_dataset", { path })).toMatchObject({ rows: 2, crs: "EPSG:4326" });
  });

  it("leaves no part of a replaced shapefile, and replaces only what was agreed to", async () => {
    await upload(shapefile((ending) => `twice.${ending}`));
    const without = shapefile((ending) => `twice.${ending}`, ["shp", "shx", "dbf"]);
    const asked = await upload(without);
    expect(asked).toMatchObject({ status: "blocked", at_stake: expect.arrayContaining(["twice.shp", "twice.prj"]) });
    site.write("twice.prj", "edited since");
    const again = await upload(without, `?replace=${asked.replace}`);
    expect([again.status, site.read("twice.prj")]).toEqual(["blocked", "edited since"]);
    expect(await upload(without, `?replace=${again.replace}`)).toMatchObject({ status: "ok" });
    expect(existsSync(site.path("twice.prj"))).toBe(false);
  });

  it("refuses what would leave the workspace, outgrow the limit or not open, and keeps none of it", async () => {
    mkdirSync(outside.path("elsewhere"));
    const before = site.snapshot();
    symlinkSync(outside.path("elsewhere"), site.path("link"));
    const tooMuch = new Uint8Array(UPLOAD_MB * 1e6 + 1);
    for (const [files, code] of [
      [{ "../up.csv": "a" }, "PATH_OUTSIDE_WORKSPACE"],
      [{ "a\\..\\..\\up.csv": "a" }, "PATH_OUTSIDE_WORKSPACE"],
      [{ [outside.path("elsewhere", "a.csv")]: "a" }, "PATH_OUTSIDE_WORKSPACE"],
      [{ "link/a.csv": "a" }, "PATH_OUTSIDE_WORKSPACE"],
      [{ "link.zip": zipSync({ "a.csv": junk }) }, "PATH_OUTSIDE_WORKSPACE"],
      [{ "big.csv": tooMuch }, "BODY_TOO_LARGE"],
      [{ "bomb.zip": zipSync({ "a.csv": tooMuch }) }, "LIMIT_EXCEEDED"],
      [{ "torn.zip": zipSync({ "a.csv": junk }).slice(0, 30) }, "UNREADABLE_DATASET"],
      [shapefile(() => "alone.shp", ["shp"]), "INVALID_ARGUMENT"],
    ])
      expect([Object.keys(files), (await upload({ "fine.csv": "a", ...files })).code]).toEqual([
        Object.keys(files),
        code,
      ]);
    expect(await upload({ ".alidade/runs/x.json": "{}" })).toMatchObject({ http: 400 });
    expect(await site.call("files", { not: "multipart" })).toMatchObject({ http: 400 });
    expect(site.snapshot()).toEqual(before);
    expect(readdirSync(outside.path("elsewhere"))).toEqual([]);
  });

  it("keeps a zip's members inside its folder", async () => {
    const { files } = await upload({ "slip.zip": zipSync({ "../../a.csv": junk, "/b.csv": junk }) });
    expect(files).toEqual(["slip/a.csv", "slip/b.csv"]);
  });

  it("gives any name a plain relative path, or none", () => {
    const parts = fc.array(fc.oneof(fc.constantFrom("..", ".", " ..", "/", "\\", "C:", "|", "\0"), fc.string()));
    const isSafe = (sent) => {
      try {
        const kept = keptName(sent.join(""));
        return kept === undefined || (posix.normalize(kept) === kept && !/(^|\/)\.|^\/|[\\|:\0]/.test(kept));
      } catch (error) {
        return error.code === "PATH_OUTSIDE_WORKSPACE";
      }
    };
    fc.assert(fc.property(parts, isSafe), { seed: 1, numRuns: 500 });
  });

  it("serves only the workspace's datasets and outputs, and only with the token", async () => {
    site.write("notes.md", "private");
    const statusOf = async (path, headers) => (await site.send(`/v1/files?path=${path}`, { headers })).status;
    const paths = ["wells.geojson", "notes.md", "../w.shp", "link/a.csv", ".alidade/.gitignore"];
    expect(await Promise.all(paths.map((path) => statusOf(path)))).toEqual([200, 404, 403, 403, 400]);
    expect(await statusOf("wells.geojson", { authorization: "" })).toBe(401);
    expect((await site.send("/v1/files", { method: "POST", headers: { authorization: "" } })).status).toBe(401);
  });
});
