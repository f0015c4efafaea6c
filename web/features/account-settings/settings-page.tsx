import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { HandlesFold } from '../../domain/pay/handles-fold';
import { PaymentPreferences } from '../../domain/people/payment-preferences';
import { PictureEditor } from '../../domain/people/picture-editor';
import { useProfileWork } from '../../domain/people/use-profile-work';
import { useMe } from '../../session/session';
import { Fold, FoldList, LinkRow } from '../../ui/fold';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { AccountFolds } from './account-folds';
import { BusinessFold } from './business-fold';
import { CardPaymentsFold } from './card-payments-fold';
import { ConfirmNewEmail } from './email-row';
import { TeamFold } from './team-fold';

export function SettingsPage() {
  const { userType, paymentHandles, businessName, picture } = useMe();
  const isPaid = userType !== 'creator' || paymentHandles.length > 0 || businessName !== '';
  return (
    <Page
      title={t('Account Settings')}
      width="medium"
      back={{ to: '/profile?tab=settings', label: t('Profile & Settings') }}
    >
      <NotSentCards entries={useProfileWork()?.notSent} />
      <FoldList>
        <Fold
          id="picture"
          title={t('Profile picture')}
          value={picture ? t('picture::Added') : t('Not set')}
          description={t('Shown beside your name while your profile is public.')}
        >
          <PictureEditor />
        </Fold>
        <LinkRow
          to="/profile?tab=notifications"
          title={t('Notification settings')}
          value={t('Push, email and SMS')}
        />
      </FoldList>
      <FoldList>
        <PaymentPreferences />
        {isPaid && <HandlesFold />}
        <CardPaymentsFold />
        {isPaid && <BusinessFold />}
      </FoldList>
      <FoldList>
        <AccountFolds />
        <TeamFold />
      </FoldList>
      <ConfirmNewEmail />
    </Page>
  );
}
