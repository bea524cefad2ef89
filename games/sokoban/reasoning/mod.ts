export { blame, nameMove } from "./blame.ts";
export { streamline } from "./streamline.ts";
export { teach } from "./teach.ts";
