# NATS and the store are yours to run. The secrets go beside this:
#   kubectl create secret generic caustic --from-literal=CAUSTIC_TOKEN=… --from-literal=CAUSTIC_QUEUE_PASSWORD=… \
#     --from-literal=AWS_ACCESS_KEY_ID=… --from-literal=AWS_SECRET_ACCESS_KEY=…
apiVersion: v1
kind: ConfigMap
metadata:
  name: caustic
data:
  CAUSTIC_QUEUE: nats://caustic@nats:4222
  CAUSTIC_STORE: s3://pictures/caustic
  AWS_REGION: us-east-1
