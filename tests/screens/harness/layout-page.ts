import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { BUILD_DIR } from '../../support/server-process';
import { builtPage } from './app-script';

/** A page of Chromium with the app's styles and none of its scripts, for what needs layout or colour. */
export class LayoutPage {
  private page: Page | undefined;

  constructor(private readonly browser: Browser) {}

  private async setUp() {
    const page = await this.browser.newPage({ reducedMotion: 'reduce' });
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/')
        return route.fulfill({
          contentType: 'text/html',
          body: builtPage().replace(/<script.*<\/script>/, ''),
        });
      return pathname.startsWith('/assets/')
        ? route.fulfill({ path: join(BUILD_DIR, 'web', pathname) })
        : route.abort();
    });
    await page.goto('http://localhost/');
    return page;
  }

  async draw(body: string, viewport: { width: number; height: number }) {
    const page = (this.page ??= await this.setUp());
    await page.setViewportSize(viewport);
    await page.emulateMedia({ media: 'screen' });
    await page.evaluate(async (markup) => {
      document.body.replaceWith(new DOMParser().parseFromString(markup, 'text/html').body);
      document.body.getBoundingClientRect();
      await document.fonts.ready;
      // As the top bar's own script does.
      const banners = [...document.querySelectorAll('header:has(> [data-row]) > :not([data-row])')];
      const height = banners.reduce((sum, banner) => sum + banner.getBoundingClientRect().height, 0);
      document.documentElement.style.setProperty('--banners-height', `${height}px`);
    }, body);
    return page;
  }
}
