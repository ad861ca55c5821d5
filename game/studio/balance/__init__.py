"""Makes the balance report: bots play the real rules many times, and the results become words and charts."""
