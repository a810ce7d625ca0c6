"""The rules of money, as pure functions. It reads and stores nothing.

A balance is a sum of results and payments, each of which adds up to zero (`tab`). Every game and
payment is on one tab (`books`), and a person can change those only through `changes.apply`.
"""
