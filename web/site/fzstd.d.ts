// The build copies the package here.
export { decompress } from "fzstd";
