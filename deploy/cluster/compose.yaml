# Three Parlor nodes behind HAProxy, on one PostgreSQL and one NATS. See docs/cluster.md.
#
#   POSTGRES_PASSWORD=… docker compose -f deploy/cluster/compose.yaml up --build
name: parlor

x-node: &node
  build: ../..
  restart: unless-stopped
  environment:
    PARLOR_DB: postgres://parlor:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/parlor
    PARLOR_NATS: nats://nats
    # Only the balancer. Clients that Docker relays come from the gateway, and could claim any address.
    PARLOR_TRUSTED_PROXY: 172.30.7.2
    PARLOR_PUBLIC_URL:
    # Passed on if it is set, and then makes the cluster members-only.
    PARLOR_JOIN_CODE:
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_started

services:
  node1: *node
  node2: *node
  node3: *node

  balancer:
    image: haproxy:lts-alpine
    restart: unless-stopped
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    networks:
      default:
        ipv4_address: 172.30.7.2
    # Docker opens these to everybody, whatever ufw says.
    ports:
      - "8080:8080"
      - "10006:10006"
      - "10007:10007"

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username parlor
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.7.0/24
          gateway: 172.30.7.1
          # The other containers get their addresses from here, and so never the balancer's.
          ip_range: 172.30.7.128/25

volumes:
  games:
