// Three ways to a token: the platform's password login, its provider's sign-in, or a message from the page that opened this one.
import { json, kept } from './api.js';
import { $ } from './dom.js';
import { words } from './wording.js';

export function setUpLogin(page, enter) {
  const hosts = [location.origin, ...page.hosts];
  $('login-form').hidden = !page.passwordLogin;
  $('sign-in').hidden = !page.signInUrl;
  const lead = kept.get('approve') ? words.loginToApprove : words.loginLead;
  $('login-lead').textContent = page.passwordLogin || page.signInUrl ? lead : words.loginByHost;
  $('sign-in').addEventListener('click', () => {
    kept.set('returnTo', location.hash || '#');
    // After a logout the provider may still remember the last customer.
    location.assign(page.signInUrl + (kept.get('approve') || kept.get('loggedOut') ? '?fresh' : ''));
  });

  async function logIn(body) {
    $('log-in').disabled = true;
    $('login-error').textContent = '';
    try {
      const { token } = await json('POST', '/api/auth/login', { body });
      $('password').value = '';
      kept.set('fromHost', null);
      await enter(token);
    } catch (error) {
      $('login-error').textContent = error.message;
    } finally {
      $('log-in').disabled = false;
    }
  }

  $('login-form').addEventListener('submit', (event) => {
    event.preventDefault();
    logIn({ email: $('email').value, password: $('password').value });
  });
  if (page.demoLogin) {
    $('demo').hidden = false;
    $('demo-note').textContent = words.demoNote(page.demoLogin.email, page.demoLogin.password);
    $('demo-login').addEventListener('click', () => logIn(page.demoLogin));
  }
  addEventListener('message', ({ source, origin, data }) => {
    const fromHost = source && source === window.opener && hosts.includes(origin);
    if (fromHost && data?.type === 'countersign:token' && typeof data.token === 'string' && !$('login').hidden) {
      kept.set('fromHost', 'yes');
      enter(data.token);
    }
  });
}

export function showLogin(reason = '') {
  document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
  $('app').hidden = true;
  $('login').hidden = false;
  $('login-error').textContent = reason;
  $($('sign-in').hidden ? ($('email').value ? 'password' : 'email') : 'sign-in').focus();
}

/** The request holds nothing private. It is the answer's origin that is checked. */
export const askHostForToken = () => window.opener?.postMessage({ type: 'countersign:ready' }, '*');
