import type { FileData } from '../shared/loading.js';
import { fetchBytes, readBytes } from '../shared/read-file.js';
import { customCourse, type Course } from './course.js';
import { checkMapSize } from './engine/map.js';
import { decodeMap } from './engine/parse-map.js';

export type LoadRequest = ({ data: FileData } | { url: string }) & { byPlayer?: boolean };

/** Reads and checks a whole map file. */
export async function readCourse(request: LoadRequest): Promise<Course> {
  const bytes = await ('url' in request
    ? fetchBytes(request.url, checkMapSize)
    : readBytes(request.data, checkMapSize));
  return customCourse(decodeMap(bytes));
}
