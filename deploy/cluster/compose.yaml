# A whole cluster on one machine, to try it out:
#   CAUSTIC_TOKEN=… NATS_PASSWORD=… AWS_SECRET_ACCESS_KEY=… docker compose up --scale worker=4
# With --profile gpu, a worker on an NVIDIA GPU joins.
x-nats: &nats
  image: nats:2.12-alpine
  restart: unless-stopped
  entrypoint:
    - sh
    - -c
    - >-
      exec nats-server --name $$HOSTNAME --jetstream --store_dir /data --user caustic --pass "$$PASSWORD"
      --cluster_name caustic --cluster "nats://route:$$PASSWORD@0.0.0.0:6222"
      --routes "nats://route:$$PASSWORD@nats-1:6222,nats://route:$$PASSWORD@nats-2:6222"
  environment:
    PASSWORD: ${NATS_PASSWORD:?choose a password of letters and digits for NATS}

x-keys: &keys
  AWS_ACCESS_KEY_ID: caustic
  AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY:?choose a secret for the store}

x-environment: &environment
  <<: *keys
  AWS_ENDPOINT_URL: http://store:8333
  CAUSTIC_STORE: s3://pictures
  CAUSTIC_QUEUE: nats://caustic@nats-1,nats-2,nats-3
  CAUSTIC_QUEUE_PASSWORD: ${NATS_PASSWORD}

x-caustic: &caustic
  image: caustic
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on: [nats-1, nats-2, nats-3, store]

services:
  nats-1:
    <<: *nats
    hostname: nats-1
    volumes: ["nats-1:/data"]
  nats-2:
    <<: *nats
    hostname: nats-2
    volumes: ["nats-2:/data"]
  nats-3:
    <<: *nats
    hostname: nats-3
    volumes: ["nats-3:/data"]

  # It makes the bucket when the first file is stored.
  store:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: [server, -dir=/data, -s3, -master.telemetry=false, -master.volumeSizeLimitMB=1024, -volume.max=0]
    environment: *keys
    volumes: ["store:/data"]

  front:
    <<: *caustic
    command: [serve, --workers, "0", --templates, /templates]
    environment:
      <<: *environment
      CAUSTIC_TOKEN: ${CAUSTIC_TOKEN:?choose a token for clients to send}
      # Passed on only if it is set.
      CAUSTIC_SIGNING_KEY:
    ports: ["127.0.0.1:8470:8470"]
    volumes: ["${CAUSTIC_TEMPLATES:-../../Examples/Scenes}:/templates:ro"]

  worker:
    <<: *caustic
    command: [worker, --workers, "1"]
    environment: *environment

  gpu-worker:
    <<: *caustic
    profiles: [gpu]
    # With no GPU it ends, and is restarted until the driver is there.
    command: [worker, --backend, gpu]
    environment:
      <<: *environment
      # The driver's shader compiler is mounted only with `compute`.
      NVIDIA_DRIVER_CAPABILITIES: compute,graphics,utility
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu, compute, graphics, utility]

volumes:
  nats-1:
  nats-2:
  nats-3:
  store:
