ARG RUST_IMAGE=docker.io/library/rust:1.95-slim-bookworm
ARG NODE_IMAGE=docker.io/library/node:22-bookworm-slim
ARG RUNTIME_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${NODE_IMAGE} AS node

FROM ${RUST_IMAGE} AS build
ARG PROFILE=release
WORKDIR /build

# The crates, built around an empty program, stay cached until a manifest changes.
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
RUN sed -i -E '/^\[\[(bench|example|test)\]\]/,/^$/d' Cargo.toml \
    && mkdir src \
    && echo 'fn main() {}' > src/main.rs \
    && cargo build --profile "$PROFILE" --locked \
    && rm -r src

# The npm packages are cached too. build.rs installs them again, from the cache that this fills.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
COPY web/package.json web/package-lock.json web/
ENV npm_config_prefer_offline=true
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && npm ci --prefix web --omit=dev --ignore-scripts --no-audit \
    && rm -r web

COPY . .
# Cargo compares file times, and the real main.rs may be older than the empty one.
RUN touch src/main.rs \
    && cargo install --profile "$PROFILE" --locked --path . --root /usr/local \
    && strip /usr/local/bin/parlor

FROM ${RUNTIME_IMAGE}
RUN groupadd --gid 10001 parlor \
    && useradd --uid 10001 --gid parlor --home-dir /data --no-create-home --no-log-init parlor \
    && install -d -o parlor -g parlor /data
# For TLS to PostgreSQL and NATS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY deploy/healthcheck /usr/local/bin/
COPY --from=build /usr/local/bin/parlor /usr/local/bin/

USER 10001:10001
WORKDIR /data
VOLUME /data
ENV PARLOR_HOST=0.0.0.0 PARLOR_DB=/data/parlor.db
EXPOSE 8080 10006 10007
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["healthcheck"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["parlor"]
