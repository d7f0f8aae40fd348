# For nodes with NVIDIA's device plugin. They take from the same queue as the other workers.
# The plugin offers a node's GPUs only once their driver is up, so a pod cannot start before it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: caustic-gpu-worker
spec:
  replicas: 1
  # The new pod needs the old one's GPU.
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
  selector:
    matchLabels: &labels {app.kubernetes.io/name: caustic, app.kubernetes.io/component: gpu-worker}
  template:
    metadata:
      labels: *labels
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 125
      securityContext: {runAsNonRoot: true, fsGroup: 8470, seccompProfile: {type: RuntimeDefault}}
      tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
      containers:
        - name: caustic
          image: caustic
          imagePullPolicy: IfNotPresent
          args: [worker, --workers, "4", --worker-memory, "2048", --backend, gpu, --grace, "120"]
          # The driver's shader compiler is mounted only with `compute`.
          env: [{name: NVIDIA_DRIVER_CAPABILITIES, value: "compute,graphics,utility"}]
          envFrom: [{configMapRef: {name: caustic}}, {secretRef: {name: caustic}}]
          ports: [{name: http, containerPort: 8470}]
          livenessProbe: {httpGet: {path: /healthz, port: http}, timeoutSeconds: 5}
          readinessProbe: {httpGet: {path: /readyz, port: http}, timeoutSeconds: 5}
          resources:
            requests: {cpu: "4", memory: 2Gi}
            limits: {memory: 11Gi, nvidia.com/gpu: 1}
          securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
          volumeMounts: [{name: data, mountPath: /var/lib/caustic}]
      volumes: [{name: data, emptyDir: {}}]
