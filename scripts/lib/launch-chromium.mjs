import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, findChromium } from './find-chromium.mjs';

export async function launchChromium() {
  return puppeteer.launch({ executablePath: await findChromium(), args: CHROMIUM_ARGS });
}
