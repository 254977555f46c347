self.oninstall = (event) => event.waitUntil(caches.open("page").then((cache) => cache.add("./")));
self.onfetch = (event) => event.respondWith(caches.match(event.request));
