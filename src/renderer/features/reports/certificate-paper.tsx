import { Fragment } from 'react'
import type { Certificate } from '@shared/records/reports'
import { certificateNames, particularsOf } from '@shared/reports/certificates'
import { formatDay } from '../../i18n/dates'
import { t } from '../../i18n/translate'
import { PaperSheet } from '../../ui/paper-sheet'
import { Signatures } from './report-paper'

export function CertificatePaper({
  certificate: { kind, serial, issuedOn, particulars },
  duplicate,
}: {
  certificate: Certificate
  duplicate: boolean
}) {
  const title = t(certificateNames[kind])
  return (
    <PaperSheet name={`${title} ${serial}, ${particulars.name}`}>
      <div className="report certificate">
        <header>
          <h2>{particulars.school}</h2>
          <p>{particulars.schoolCode}</p>
          <h2>
            {title}
            {duplicate && ` (${t('Duplicate')})`}
          </h2>
          <p>{t('No. {{serial}}, issued on {{day}}', { serial, day: formatDay(issuedOn) })}</p>
        </header>
        {kind === 'bonafide' && (
          <p>{t('This is to certify that {{name}} is a pupil of this school.', { name: particulars.name! })}</p>
        )}
        <table>
          <tbody>
            {particularsOf[kind].map(({ key, title: label, isDay }) => (
              <Fragment key={key}>
                <tr>
                  <th scope="row">{t(label)}</th>
                  <td>{(isDay ? formatDay(particulars[key]) : particulars[key]) || '–'}</td>
                </tr>
                {key === 'dateOfBirth' && (
                  <tr>
                    <th scope="row">{t('Date of birth in words')}</th>
                    <td>{particulars.dateOfBirthInWords}</td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
        <p>{t("These particulars agree with the school's General Register.")}</p>
        <Signatures of={[t('Class teacher'), t('Seal'), t('Principal')]} />
      </div>
    </PaperSheet>
  )
}
