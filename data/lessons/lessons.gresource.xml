<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/yaksu/lessons">
    <file alias="1-first-card">1-first-card.json</file>
    <file alias="2-proof">2-proof.json</file>
    <file alias="3-factorisation">3-factorisation.json</file>
    <file alias="4-primes">4-primes.json</file>
    <file alias="6-probability">6-probability.json</file>
    <file alias="5-nim">5-nim.json</file>
    <file alias="7-ropes-and-balance">7-ropes-and-balance.json</file>
  </gresource>
</gresources>
