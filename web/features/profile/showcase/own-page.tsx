import { mayPublish } from '../../../../shared/domain/people/profile';
import type { Share } from '../../../../shared/domain/public-pages/answers';
import { publishedPath, tidyHandle } from '../../../../shared/domain/public-pages/handle';
import { asVisitor } from '../../../../shared/domain/public-pages/paths';
import { PageContents } from '../../../domain/public-pages/page-contents';
import { RequestDialog } from '../../../forms/request-dialog';
import { request } from '../../../queries/rest';
import { useMe, useSession } from '../../../session/session';
import { CopyableLink } from '../../../ui/copyable-link';
import { TextField } from '../../../ui/fields/text-field';
import { DialogButton } from '../../../ui/overlays/dialog-button';
import { toastSuccess } from '../../../ui/overlays/toast';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { TextLink } from '../../../ui/text-link';
import { fullName } from '../../../words/names';
import { t } from '../../../words/t';

const PATH = '/api/public-profile';

function PublishDialog(control: DialogControl) {
  const me = useMe();
  const { retry } = useSession();
  const business = me.showsBusinessName ? me.businessName : '';
  return (
    <RequestDialog
      {...control}
      title={t('Publish your profile')}
      description={t(
        'Anyone can read the page, with no account. Search engines and our front page can list it.',
      )}
      submitLabel={t('Publish')}
      start={{ handle: me.handle || tidyHandle(business || fullName(me)) }}
      send={(values) => request<Share>('PUT', PATH, values)}
      onDone={() => {
        toastSuccess(t('Your page is published'));
        retry();
      }}
    >
      {({ field, values }) => (
        <>
          <TextField
            label={t('Page address')}
            autoCapitalize="none"
            spellCheck={false}
            hint={location.host + publishedPath(tidyHandle(values.handle))}
            {...field('handle')}
          />
          {me.published && (
            <p className="text-sm text-muted">
              {t('The old address stops working, and nobody else can ever take it.')}
            </p>
          )}
          <PageContents
            shown={[
              t(
                'Your full name, picture, town, bio, services and rates, portfolio, licenses and insurance, and your rating and reviews without their authors.',
              ),
              business && t('Your business name, {name}.', { name: business }),
            ].join(' ')}
            hidden={t(
              'Your phone, email, business address, policy numbers and documents. Phone numbers, emails and addresses that we recognize in your text are left out.',
            )}
          />
        </>
      )}
    </RequestDialog>
  );
}

function UnpublishDialog(control: DialogControl) {
  const { retry } = useSession();
  return (
    <RequestDialog
      {...control}
      danger
      role="alertdialog"
      size="sm"
      title={t('Unpublish your page?')}
      description={t('Its link stops working. The address stays yours, and members still see your profile.')}
      submitLabel={t('Unpublish')}
      send={() => request<Share>('DELETE', PATH)}
      onDone={() => {
        toastSuccess(t('The public page is gone'));
        retry();
      }}
    />
  );
}

export function OwnPage() {
  const me = useMe();
  const path = publishedPath(me.handle);
  if (!mayPublish(me))
    return (
      <p className="text-sm text-muted">
        {t('To publish a page, first set your profile visibility to Public.')}
      </p>
    );
  return (
    <div className="flex flex-col gap-3">
      {me.published ? (
        <div>
          <CopyableLink
            label={t('Public link')}
            url={location.origin + path}
            hint={t('It works until you unpublish.')}
          />
          <TextLink standalone external to={asVisitor(path)}>
            {t('See what visitors see')}
          </TextLink>
        </div>
      ) : (
        <p className="text-sm text-muted">
          {t('Get a link for your van, cards and posts, where anyone can see your work and hire you.')}
        </p>
      )}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <DialogButton label={me.published ? t('Change Address') : t('Choose an Address')}>
          {(control) => <PublishDialog {...control} />}
        </DialogButton>
        <DialogButton label={t('Unpublish')} variant="danger-ghost" allowed={me.published}>
          {(control) => <UnpublishDialog {...control} />}
        </DialogButton>
      </div>
    </div>
  );
}
