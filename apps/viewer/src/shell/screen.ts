import { signal } from '@preact/signals';

const SCREEN_NAMES = ['detect', 'track', 'geometry', 'label'] as const;
export type ScreenName = (typeof SCREEN_NAMES)[number];

const named = (): ScreenName => SCREEN_NAMES.find((name) => location.hash === `#${name}`) ?? 'detect';

export const screenName = signal(named());
addEventListener('hashchange', () => {
  screenName.value = named();
  scrollTo(0, 0);
});

export function goTo(name: ScreenName): void {
  location.hash = name;
  screenName.value = name;
}
