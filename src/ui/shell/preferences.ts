// The settings that hold for every game, and the sound that they govern.
import { msg } from '../../engine/messages.ts';
import type { OptionValues, ValueField } from '../../engine/options.ts';
import type { Settings } from '../../storage/settings.ts';
import { t } from '../language.ts';
import type { Theme } from '../palette.ts';
import type { Tune } from '../sound/tune.ts';
import type { Platform } from './platform.ts';

type General = {
  music: boolean;
  effects: boolean;
  volume: number;
  theme: Theme | 'auto';
  ascii: boolean;
};

const GENERAL_FIELDS: ValueField[] = [
  {
    kind: 'toggle',
    key: 'music',
    label: msg('settings.music', 'Music'),
    help: msg('settings.musicHelp', 'In menus and games'),
    default: false,
  },
  {
    kind: 'toggle',
    key: 'effects',
    label: msg('settings.effects', 'Effects'),
    help: msg('settings.effectsHelp', 'Sounds of play'),
    default: false,
  },
  {
    kind: 'number',
    key: 'volume',
    label: msg('settings.volume', 'Volume'),
    help: msg('settings.volumeHelp', 'For music and effects'),
    default: 60,
    min: 0,
    max: 100,
    step: 10,
    unit: '%',
  },
  {
    kind: 'choice',
    key: 'theme',
    label: msg('settings.theme', 'Theme'),
    help: msg('settings.themeHelp', 'Auto follows your terminal or system'),
    default: 'auto',
    choices: [
      { value: 'auto', label: msg('settings.auto', 'Auto') },
      { value: 'dark', label: msg('settings.dark', 'Dark') },
      { value: 'light', label: msg('settings.light', 'Light') },
    ],
  },
  {
    kind: 'toggle',
    key: 'ascii',
    label: msg('settings.ascii', 'ASCII only'),
    help: msg('settings.asciiHelp', 'For fonts that lack line and block glyphs'),
    default: false,
  },
];

const DEFAULTS = Object.fromEntries(GENERAL_FIELDS.map((field) => [field.key, field.default]));

export class Preferences {
  values: Readonly<General>;
  readonly fields: ValueField[];
  private music: Tune | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly platform: Platform,
    /** From flags: they hold for this run, and are not stored. */
    overrides: OptionValues,
  ) {
    this.fields = GENERAL_FIELDS.filter(({ key }) => key !== 'ascii' || platform.kind !== 'web');
    const stored = settings.values('general', GENERAL_FIELDS);
    this.values = { ...DEFAULTS, ...stored, ...overrides } as General;
  }

  get soundOn(): boolean {
    return this.values.music || this.values.effects;
  }

  get canPlaySound(): boolean {
    return this.platform.speaker.available();
  }

  get soundLabel(): string {
    if (!this.soundOn) return t('menu.soundOff', 'Sound: off');
    if (this.canPlaySound) return t('menu.soundOn', 'Sound: on');
    return t('menu.soundNoPlayer', 'Sound: no player');
  }

  set(changes: OptionValues): void {
    this.values = { ...this.values, ...changes };
    this.settings.set('general', changes);
    if ('music' in changes || 'volume' in changes) this.restartMusic();
  }

  toggleSound(): void {
    const on = !this.soundOn;
    this.set({ music: on, effects: on });
  }

  play(effect: Tune): void {
    if (this.values.effects) this.platform.speaker.play(effect, this.values.volume / 100);
  }

  setMusic(music: Tune | undefined): void {
    if (music === this.music) return;
    this.music = music;
    this.restartMusic();
  }

  private restartMusic(): void {
    const { music, volume } = this.values;
    this.platform.speaker.loop(music ? this.music : undefined, volume / 100);
  }
}
