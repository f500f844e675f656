import { beforeAll, expect, test } from "vitest";
import { useServer } from "../http/support.js";
import { cli } from "../support/clients.js";

const site = useServer();
const names = Array.from({ length: 10_000 }, (_, n) => `tiles/${n % 2500}/Plot_${n}.geojson`);
const paths = (files) => files.map(({ path }) => path);

beforeAll(() => {
  for (const name of names) site.write(name, "{}");
});

test("the pages of 10,000 datasets hold each once", async () => {
  const seen = [];
  for (let offset = 0; offset !== undefined; ) {
    const page = await site.call("describe_dataset", { offset, limit: 4000 });
    expect(page.total).toBe(10_000);
    seen.push(...paths(page.files));
    offset = page.next_offset;
  }
  expect(seen.sort()).toEqual(names.toSorted());
});

test("a name finds a dataset far past the first page, by every door", async () => {
  const wanted = ["tiles/2499/Plot_9999.geojson"];
  expect(paths((await site.call("describe_dataset", { name: "plot_9999" })).files)).toEqual(wanted);
  expect(paths((await site.call("page/layers", { name: "2499/*_99" })).layers)).toEqual(wanted);
  expect(paths(cli(["inspect", "--name", "t_9999.", "--json"], { cwd: site.root }).json().files)).toEqual(wanted);
  expect(await site.call("page/layers")).toMatchObject({ total: 10_000, next_offset: 300, complete: false });
});
