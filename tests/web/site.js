// Serves the built site on loopback, from a subfolder, as a static host would.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = "/games/my%20td/";
const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export function builtFiles() {
    const site = join(root, "build/web/site");
    const names = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile());
    return new Map(names.map((name) => [name, readFileSync(join(site, name))]));
}

/** `files` and `down` may be changed while it runs. `asked` lists the requests so far. */
export async function serve() {
    const host = { files: builtFiles(), asked: [], down: false };
    const server = createServer((request, response) => {
        const name = request.url.replace(/\?.*/, "").replace(folder, "") || "index.html";
        host.asked.push({ method: request.method, name });
        if (host.down) {
            request.destroy();
            return;
        }
        const type = types[extname(name)] ?? "application/octet-stream";
        response.writeHead(host.files.has(name) ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store" });
        response.end(host.files.get(name));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.url = `http://127.0.0.1:${server.address().port}${folder}`;
    host.close = () => server.close().closeAllConnections();
    return host;
}
