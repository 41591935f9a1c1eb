// Zips dist/chrome and dist/firefox for the stores. The same files always give the same bytes.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

for (const browser of ["chrome", "firefox"]) {
  const folder = join("dist", browser);
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  const files = Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name))]));
  const zip = zipSync(files, { mtime: new Date(2020, 0, 1) });
  const file = join("dist", `reshelve-${browser}.zip`);
  writeFileSync(file, zip);
  console.log(`${folder}/ and ${file} (${(zip.length / 1e6).toFixed(1)} MB)`);
}
