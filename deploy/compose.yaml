# On the processor:   CAUSTIC_TOKEN=… docker compose up caustic
# On an NVIDIA GPU:   CAUSTIC_TOKEN=… docker compose up caustic-gpu
x-service: &service
  image: caustic
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ports: ["127.0.0.1:8470:8470"]
  volumes:
    - data:/var/lib/caustic
    - ${CAUSTIC_TEMPLATES:-../Examples/Scenes}:/templates:ro

x-environment: &environment
  CAUSTIC_TOKEN: ${CAUSTIC_TOKEN:?choose a token for clients to send}
  # Passed on only if it is set.
  CAUSTIC_SIGNING_KEY:
  CAUSTIC_TEMPLATES: /templates

services:
  caustic:
    <<: *service
    environment: *environment

  caustic-gpu:
    <<: *service
    profiles: [gpu]
    # With no GPU it ends, and is restarted until the driver is there.
    command: [serve, --backend, gpu]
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
  data:
