import { join } from 'node:path';
import pLimit from 'p-limit';
import type { PSM, Worker } from 'tesseract.js';
import { DpcError, messageOf } from '../../common/errors.js';
import { fetchPackage, loadPackage } from '../../toolchain/npm.js';

/** A screen is scattered labels, not a page of paragraphs. */
const SPARSE_TEXT = '11' as PSM;
/**
 * Otsu's one threshold for the whole picture loses pale buttons on a dimmed screen. Sauvola's
 * local one finds those, and loses some bold titles. So each picture is read with both.
 */
const THRESHOLDS = { otsu: '0', sauvola: '2' };

/** Reads the English text in screenshots, on this machine. Tesseract is fetched at the first picture. */
export class ScreenReader {
  #worker?: Promise<Worker>;
  readonly #inTurn = pLimit(1);

  /** The distinct lines of text in a PNG or JPEG picture. */
  read(picture: Buffer): Promise<string[]> {
    return this.#inTurn(async () => {
      const worker = await (this.#worker ??= startWorker());
      const lines = [];
      for (const method of Object.values(THRESHOLDS)) {
        await worker.setParameters({ thresholding_method: method });
        const { data } = await worker.recognize(picture).catch((error: unknown) => {
          throw new DpcError('OCR_FAILED', `Cannot read the screenshot: ${messageOf(error)}`);
        });
        lines.push(...data.text.split('\n').map((line) => line.trim()));
      }
      return [...new Set(lines)].filter(Boolean);
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    // One that did not start has failed its picture already.
    await (await worker?.catch(() => undefined))?.terminate();
  }
}

async function startWorker(): Promise<Worker> {
  const { createWorker } = await loadPackage<typeof import('tesseract.js')>('tesseract.js');
  const data = await fetchPackage('@tesseract.js-data/eng');
  const worker = await createWorker('eng', undefined, {
    langPath: join(data, '4.0.0_best_int'),
    cacheMethod: 'none',
    // Without a handler, a picture that it cannot decode is thrown as an uncaught exception.
    errorHandler: () => {},
  });
  await worker.setParameters({ tessedit_pageseg_mode: SPARSE_TEXT, debug_file: '/dev/null' });
  return worker;
}
