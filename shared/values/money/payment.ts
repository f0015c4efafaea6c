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

export const PAYMENT_TERMS = {
  'Payment methods': (payment: Payment) => payment.preferredPaymentMethods.toSorted().join(', '),
  'Payment terms': (payment: Payment) => payment.paymentTerms,
};
