import { BIO_LENGTH } from '../../../../shared/domain/people/inputs';
import { BusinessNameField } from '../../../domain/people/business-name-field';
import { ABOUT } from '../../../mutations/about';
import { WorkFormDialog, type ResendableDialog } from '../../../mutations/work-form-dialog';
import { useMe } from '../../../session/session';
import { TextArea } from '../../../ui/fields/text-field';
import { Checkbox } from '../../../ui/fields/toggles';
import { t } from '../../../words/t';

export function AboutDialog(dialog: ResendableDialog) {
  const { businessName, showsBusinessName, bio, published } = useMe();
  return (
    <WorkFormDialog
      {...dialog}
      name="profile.edit"
      subject={ABOUT.about.id}
      about={ABOUT.about.id}
      title={t('About you')}
      description={
        published ? t('Shown on your profile and on your public page.') : t('Shown on your public profile.')
      }
      submitLabel={t('Save')}
      start={{ businessName, showsBusinessName, bio }}
      inputFor={(_, edit) => (Object.keys(edit).length ? edit : null)}
    >
      {({ field, values }) => (
        <>
          <div>
            <BusinessNameField
              hint={t('It is also printed on your invoices.')}
              {...field('businessName')}
              onChange={(name) => {
                field('businessName').onChange(name);
                // A name that is first typed here is meant to be seen. One from the invoices is not.
                if (!businessName && !values.businessName) field('showsBusinessName').onChange(true);
              }}
            />
            {values.businessName && (
              <Checkbox label={t('Show it on my profile')} {...field('showsBusinessName')} />
            )}
          </div>
          <TextArea
            optional
            rows={5}
            label={t('Bio')}
            hint={t('What you do, and for how long. Up to {max, number} characters.', { max: BIO_LENGTH })}
            {...field('bio')}
          />
        </>
      )}
    </WorkFormDialog>
  );
}
