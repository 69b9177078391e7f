/** One state of a file, as a tree or the index records it. */
export interface Version {
  mode: number;
  /** The object's name. Content that git has no object for has an id of another shape. */
  id: string;
}

export const FILE = 0o100644;
export const EXECUTABLE = 0o100755;
export const LINK = 0o120000;
export const SUBMODULE = 0o160000;
export const FOLDER = 0o040000;

export const isFileMode = (mode: number): boolean => mode === FILE || mode === EXECUTABLE;
export const isObjectId = (id: string): boolean => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(id);
export const isSameVersion = (a: Version | null, b: Version | null): boolean => a?.id === b?.id && a?.mode === b?.mode;

/** Null stands for no file. */
export interface Difference {
  path: string;
  before: Version | null;
  after: Version | null;
}

/** The hash function by which a repository names its objects. */
export interface ObjectFormat {
  hash: "sha1" | "sha256";
  idBytes: number;
}

export const OBJECT_FORMATS: ObjectFormat[] = [
  { hash: "sha1", idBytes: 20 },
  { hash: "sha256", idBytes: 32 },
];

export function hashObject({ hash }: ObjectFormat, type: "blob" | "tree", content: Uint8Array): string {
  return new Bun.CryptoHasher(hash).update(`${type} ${content.length}\0`).update(content).digest("hex");
}
