export { decode, type Decoded, type DecodingFault, encode, type Encoding } from "./encoding.js";
export { FileChangedError, FileLockedError, reasonOf } from "./errors.js";
export type { LockOptions } from "./lock.js";
export { type FileChange, updateFile, type UpdateOptions, writeAtomically, type WriteOptions } from "./write.js";
