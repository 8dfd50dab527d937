import { crc32 } from 'node:zlib';
import { unzipSync, type Unzipped } from 'fflate';
import { LIMITS } from '#main/engine/data/limits.ts';
import { limitUnpacked } from './table-text.ts';

const END = Buffer.from('PK\x05\x06', 'latin1');
const ZIP64_LOCATOR = { signature: 0x07064b50, length: 20 };

/** No part grows past the size that it declares, so the limit is checked before any work. */
export function unzip(archive: Buffer, isWanted: (path: string) => boolean): Unzipped {
  const paths: string[] = [];
  let bytes = 0;
  const parts = unzipSync(archive, {
    filter({ name, originalSize }) {
      paths.push(name);
      if (!isWanted(name)) return false;
      bytes += originalSize;
      limitUnpacked('xlsx', bytes, LIMITS.workbookBytes);
      return true;
    },
  });
  checksums(archive, paths.length).forEach((checksum, index) => {
    const path = paths[index];
    if (isWanted(path) && crc32(parts[path]) !== checksum) {
      throw new Error(`wrong checksum of ${path}`);
    }
  });
  return parts;
}

/** From the central directory, in its order. The library neither checks them nor gives them. */
function checksums(archive: Buffer, count: number): number[] {
  const end = archive.lastIndexOf(END);
  const locator = end - ZIP64_LOCATOR.length;
  let at =
    locator >= 0 && archive.readUInt32LE(locator) === ZIP64_LOCATOR.signature
      ? archive.readUInt32LE(archive.readUInt32LE(locator + 8) + 48)
      : archive.readUInt32LE(end + 16);
  return Array.from({ length: count }, () => {
    const entry = at;
    // The fixed fields, then a name, an extra field and a comment.
    at += [28, 30, 32].reduce((sum, field) => sum + archive.readUInt16LE(entry + field), 46);
    return archive.readUInt32LE(entry + 16);
  });
}
