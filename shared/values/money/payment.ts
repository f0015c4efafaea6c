import { terms } from '../input/options';
import type { Terms } from '../refusals/change';
import { termsOf } from '../words/term';

export const PAYMENT_METHODS = terms('paymentMethod', [
  'Cash',
  'Venmo',
  'Zelle',
  'Apple Pay',
  'Credit Card',
  'PayPal',
  'Check',
  'Bank Transfer',
  'CashApp',
]);

export type PaymentMethod = (typeof PAYMENT_METHODS.labels)[number];

export interface Payment {
  preferredPaymentMethods: string[];
  paymentTerms: string;
}

export const PAYMENT_TERMS: Terms<Payment> = {
  'field.payment-methods': (payment) => termsOf('paymentMethod', payment.preferredPaymentMethods),
  'field.payment-terms': (payment) => payment.paymentTerms,
};
