FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --profile dist --locked && cp target/dist/bulls-and-cows /usr/local/bin/

# The texts, time zones, root certificates and SQLite are all inside the binary.
FROM debian:bookworm-slim
COPY --from=build /usr/local/bin/bulls-and-cows /usr/local/bin/
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["bulls-and-cows"]
