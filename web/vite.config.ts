import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin, type PluginOption } from "vite";
import { languages } from "./scripts/languages-plugin.js";

const server = process.env.PARLOR_URL ?? `http://localhost:${process.env.PARLOR_HTTP_PORT ?? 8080}`;

/** Writes a .br and a .gz beside each text file but the page, so that the server compresses nothing. */
function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir = "dist" }) {
      for (const name of await readdir(dir, { recursive: true })) {
        if (!/\.(js|css|svg|txt)$/.test(name)) continue;
        const path = join(dir, name);
        const text = await readFile(path);
        await writeFile(`${path}.br`, brotliCompressSync(text));
        await writeFile(`${path}.gz`, gzipSync(text, { level: 9 }));
      }
    },
  };
}

/** The licences of what the bundle holds must travel with it. */
function licences(): Plugin {
  const bundled = [
    "preact",
    "@preact/signals",
    "uqr",
    "@fontsource/fraunces",
    "@fontsource-variable/figtree",
  ];
  const read = async (name: string) =>
    `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`;
  return {
    name: "licences",
    async generateBundle() {
      const source = (await Promise.all(bundled.map(read))).join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

/** Imported late, because a build installs no development packages. */
async function hotReload(): Promise<PluginOption[]> {
  const { default: prefresh } = await import("@prefresh/vite");
  return [await prefresh()];
}

export default defineConfig(({ command }) => ({
  // The server makes the page's addresses absolute, with the path of its --public-url.
  base: "./",
  plugins: [languages(), command === "serve" ? hotReload() : [licences(), precompress()]],
  // The hot-reload plugin does not read this from tsconfig.json.
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // The Content-Security-Policy allows no data: addresses.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: {
    port: 3000,
    strictPort: true,
    proxy: { "/ws": { target: server, ws: true }, "/api": server },
  },
}));
