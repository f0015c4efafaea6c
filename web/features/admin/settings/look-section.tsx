import { ImagePlus } from 'lucide-react';
import { useState } from 'react';
import { LOOK_FIELDS } from '../../../../shared/domain/site/look';
import { DEFAULT_COLOR, inkColor, paletteOf } from '../../../../shared/values/site/palette';
import type { FieldProps } from '../../../forms/use-form';
import { Badge } from '../../../ui/badge';
import { chooseFiles } from '../../../ui/browser/choose-files';
import { Button } from '../../../ui/button';
import { FieldGroup } from '../../../ui/fields/field-group';
import { TextField } from '../../../ui/fields/text-field';
import { LogoMark } from '../../../ui/logo-mark';
import { buttonClasses } from '../../../ui/look/button-classes';
import { t } from '../../../words/t';
import { readLogo } from './read-logo';
import { SettingsForm, type SectionProps } from './settings-form';

const colorIn = (typed: string) => LOOK_FIELDS.color.safeParse(typed).data || DEFAULT_COLOR;

function LookPreview({ name, logo, color }: { name: string; logo: string; color: string }) {
  return Object.entries(paletteOf(colorIn(color))).map(([theme, colors]) => (
    <div
      key={theme}
      style={Object.fromEntries(Object.entries(colors).map(([role, value]) => [`--color-${role}`, value]))}
      className="overflow-hidden rounded-card border bg-page text-ink"
    >
      <p className="flex items-center gap-2 border-b bg-surface px-4 py-2.5 text-lg font-bold">
        <LogoMark own={logo} className="size-8" />
        {name}
      </p>
      <div className="flex flex-wrap items-center gap-3 p-4">
        <span className={buttonClasses()}>{t('Post a Task')}</span>
        <span className="font-semibold text-brand underline">{t('Browse Tasks')}</span>
        <Badge tone="brand">{theme === 'dark' ? t('theme::Dark') : t('theme::Light')}</Badge>
      </div>
    </div>
  ));
}

function LogoField({ value, onChange, error }: FieldProps<string>) {
  const [problem, setProblem] = useState<string>();
  function take([file]: File[]) {
    if (!file) return;
    setProblem(undefined);
    readLogo(file).then(onChange, () =>
      setProblem(t('That could not be read as a picture. Choose a PNG, JPEG or WebP file.')),
    );
  }
  return (
    <FieldGroup
      label={t('Logo')}
      hint={t('A square mark works best. It is the app’s icon too.')}
      error={problem ?? error}
    >
      {() => (
        <div className="flex flex-wrap items-center gap-2">
          <LogoMark own={value} className="size-11" />
          <Button
            variant="secondary"
            icon={ImagePlus}
            onClick={() => chooseFiles({ accept: 'image/*' }, take)}
          >
            {t('Choose Logo')}
          </Button>
          {value && (
            <Button variant="ghost" onClick={() => onChange('')}>
              {t('Remove')}
            </Button>
          )}
        </div>
      )}
    </FieldGroup>
  );
}

function ColorField(field: FieldProps<string>) {
  const color = colorIn(field.value);
  return (
    <TextField
      eager
      label={t('Brand color')}
      placeholder={DEFAULT_COLOR}
      hint={inkColor(color) !== color && t('It is darkened where it has to be read on white.')}
      autoComplete="off"
      spellCheck={false}
      trailing={
        <input
          type="color"
          aria-label={t('Pick a color')}
          className="size-11 cursor-pointer p-1.5"
          value={color}
          onChange={({ target }) => field.onChange(target.value)}
        />
      }
      {...field}
    />
  );
}

export function LookSection({ site }: SectionProps) {
  const { name, logo, color, parentBrand } = site;
  return (
    <SettingsForm
      site={site}
      values={{ name, logo, color, parentBrand }}
      confirms={['name']}
      preview={(typed) => <LookPreview {...typed} />}
    >
      {(form) => (
        <>
          <TextField eager label={t('Marketplace name')} {...form.field('name')} />
          <LogoField {...form.field('logo')} />
          <ColorField {...form.field('color')} />
          <TextField
            label={t('Powered by')}
            optional
            hint={t('A parent company, named in the footer.')}
            {...form.field('parentBrand')}
          />
        </>
      )}
    </SettingsForm>
  );
}
