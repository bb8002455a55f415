export { decode, type Decoded, type DecodingFault, encode, type Encoding } from "./encoding.js";
export { FileChangedError, writeAtomically, type WriteOptions } from "./write.js";
