int n = int(p.x); float a[40];
for (int i = 0; i < 9; i++) { if (i == n) break; if (p.y > 3.) continue; a[i * n] += 1.; }
do { n--; if (n == 4) discard; } while (n > 2);
switch (n) { case 0: c.x = 1.; case 1: c.y = a[n]; break; default: return; }
