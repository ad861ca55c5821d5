"""The balance report: bots play the real rules many times, and the results are put into words and charts."""
