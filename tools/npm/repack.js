// Puts a fresh bundle into the tarball that `npm pack` has just written. A `prepack` or `prepare`
// script would be simpler, but with either of them npm fails to install globally from a git URL.
import { execSync } from "node:child_process";
import process from "node:process";

const { INIT_CWD, npm_command } = process.env;
const stdio = ["ignore", "ignore", "inherit"];

if (npm_command === "pack") {
  execSync("npx -y deno@2.9.6 task build bundle", { stdio });
  execSync(`npm pack --ignore-scripts --silent "${process.cwd()}"`, { cwd: INIT_CWD, stdio });
}
