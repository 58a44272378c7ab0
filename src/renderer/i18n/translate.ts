import i18next from 'i18next'
import type { Failure } from '@shared/envelope'
import { className, type Standard } from '@shared/rules/standards'
import type { TextValues } from '@shared/text'

/** The English text is the key, so a screen reads as it shows and English needs no catalogue. */
export async function startTranslations(): Promise<void> {
  await i18next.init({
    lng: 'en',
    fallbackLng: false,
    resources: {},
    keySeparator: false,
    nsSeparator: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  })
}

export const t = (english: string, values?: TextValues): string => i18next.t(english, { replace: values })

export const plural = (count: number, one: string, other: string, values?: TextValues): string =>
  t(count === 1 ? one : other, { count, ...values })

export const explain = ({ wording, message }: Failure): string =>
  wording ? t(wording.template, wording.values) : t(message)

export const classTitle = (schoolClass: { standard: Standard; division: string }): string =>
  t('Class {{name}}', { name: className(schoolClass) })
