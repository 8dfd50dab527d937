import { INK } from '#shared/drawing/ink.ts';
import { InputError } from '#shared/problem.ts';

const SHARPEST_SCALE = 2;
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 64_000_000;

export async function paintPng(svg: string): Promise<Uint8Array<ArrayBuffer>> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    SHARPEST_SCALE,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  const painter = canvas.getContext('2d');
  if (!painter) throw new InputError('picture-failed', {});
  painter.fillStyle = INK.paper;
  painter.fillRect(0, 0, canvas.width, canvas.height);
  painter.drawImage(image, 0, 0, canvas.width, canvas.height);
  const picture = await canvas.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await picture.arrayBuffer());
}
