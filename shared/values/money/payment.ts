import type { Terms } from '../refusals/change';

export const PAYMENT_METHODS = [
  'Cash',
  'Venmo',
  'Zelle',
  'Apple Pay',
  'Credit Card',
  'PayPal',
  'Check',
  'Bank Transfer',
  'CashApp',
] as const;

export interface Payment {
  preferredPaymentMethods: string[];
  paymentTerms: string;
}

export const PAYMENT_TERMS: Terms<Payment> = {
  'field.payment-methods': (payment) => ({ list: payment.preferredPaymentMethods.toSorted() }),
  'field.payment-terms': (payment) => payment.paymentTerms,
};
