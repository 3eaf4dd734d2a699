FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The binary holds its pages, fonts, translations, migrations and TLS roots.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home rollwright && install -d -o rollwright -m 700 /data
COPY --from=build /source/target/release/rollwright /usr/local/bin/
USER 10001
ENV ROLLWRIGHT_LISTEN=0.0.0.0:8080 ROLLWRIGHT_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=12s --start-period=30s CMD ["rollwright", "health"]
ENTRYPOINT ["rollwright"]
CMD ["serve"]
