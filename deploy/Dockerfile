# From the project's root: docker build -f deploy/Dockerfile -t caustic .

# Swift 6.3 has no image for Debian 13, so its toolchain is taken out of Debian 12's.
FROM swift:6.3-bookworm AS toolchain
COPY Scripts/copy-swift.sh /
RUN /copy-swift.sh /opt/swift

FROM debian:trixie AS build
COPY --from=toolchain /opt/swift /opt/swift
ENV PATH=/opt/swift/usr/bin:$PATH
WORKDIR /src
COPY Scripts Scripts
RUN Scripts/install-packages.sh swift build package
COPY . .
RUN make package

FROM debian:trixie-slim
RUN --mount=from=build,source=/src,target=/src /src/deploy/image/install.sh /src/dist/caustic_*.deb
COPY deploy/image/health.sh /usr/local/bin/caustic-health
ENV CAUSTIC_LISTEN=0.0.0.0:8470 CAUSTIC_DATA_DIR=/var/lib/caustic XDG_CACHE_HOME=/var/lib/caustic/cache
USER 8470:8470
VOLUME /var/lib/caustic
EXPOSE 8470
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["caustic-health"]
ENTRYPOINT ["caustic"]
CMD ["serve"]
