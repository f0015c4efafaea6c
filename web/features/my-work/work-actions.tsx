import { Building2, ChartBarBig, ListChecks, Plus, Wallet } from 'lucide-react';
import { mayPost } from '../../../shared/domain/people/person';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { Menu, MenuItem } from '../../ui/overlays/menu';
import { t } from '../../words/t';

/** Beside the title of a list: a new task, and the pages that go with posting or with bidding. */
export function WorkActions({ posts, bids }: { posts: boolean; bids: boolean }) {
  return (
    <>
      {mayPost(useMe()) && (
        <ButtonLink
          variant="secondary"
          to="/post-task"
          icon={Plus}
          className="max-sm:w-11 [main:has([data-empty]_[href='/post-task'])_&]:hidden"
        >
          <span className="max-sm:sr-only">{t('Post New Task')}</span>
        </ButtonLink>
      )}
      <Menu label={t('More actions')}>
        {posts && (
          <>
            <MenuItem icon={Building2} to="/properties">
              {t('Properties')}
            </MenuItem>
            <MenuItem icon={ChartBarBig} to="/spending">
              {t('Spending')}
            </MenuItem>
          </>
        )}
        {bids && (
          <MenuItem icon={Wallet} to="/earnings">
            {t('Earnings')}
          </MenuItem>
        )}
        <MenuItem icon={ListChecks} to="/templates">
          {t('Report Templates')}
        </MenuItem>
      </Menu>
    </>
  );
}
