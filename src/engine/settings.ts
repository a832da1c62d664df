export const TRIGGER_SETTINGS = ['auto', 'classic', 'damage-type', 'any'] as const;
export const PROCEDURES = ['challenge', 'single'] as const;
export const VITALS = ['hidden', 'open'] as const;

/** The rules that a campaign plays by. */
export interface Settings {
  /** The name of a table set. */
  tables: string;
  triggers: (typeof TRIGGER_SETTINGS)[number];
  surgery: (typeof PROCEDURES)[number];
  vitals: (typeof VITALS)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  tables: 'classic',
  triggers: 'auto',
  surgery: 'challenge',
  vitals: 'hidden',
};
