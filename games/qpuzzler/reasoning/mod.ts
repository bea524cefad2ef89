export { blame, nameMove } from "./blame.ts";
export { teach } from "./teach.ts";
