# Templates are optional: kubectl create configmap caustic-templates --from-file=cards/
apiVersion: apps/v1
kind: Deployment
metadata:
  name: caustic-front
spec:
  replicas: 2
  selector:
    matchLabels: &labels {app.kubernetes.io/name: caustic, app.kubernetes.io/component: front}
  template:
    metadata:
      labels: *labels
    spec:
      # Kubernetes would make variables such as CAUSTIC_PORT out of the services' names.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35
      securityContext: {runAsNonRoot: true, fsGroup: 8470, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: caustic
          image: caustic
          imagePullPolicy: IfNotPresent
          args: [serve, --workers, "0", --templates, /templates]
          envFrom: [{configMapRef: {name: caustic}}, {secretRef: {name: caustic}}]
          ports: [{name: http, containerPort: 8470}]
          livenessProbe: {httpGet: {path: /healthz, port: http}}
          # Once it has been ready it stays in the service, so that an outage gives clients 503 and not a dead port.
          startupProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 2, timeoutSeconds: 5, failureThreshold: 150}
          readinessProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 5}
          # Requests still come for a moment after a pod has been told to go.
          lifecycle: {preStop: {exec: {command: [sleep, "5"]}}}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
          securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
          volumeMounts:
            - {name: data, mountPath: /var/lib/caustic}
            - {name: templates, mountPath: /templates, readOnly: true}
      volumes:
        - {name: data, emptyDir: {}}
        - {name: templates, configMap: {name: caustic-templates, optional: true}}
---
apiVersion: v1
kind: Service
metadata:
  name: caustic
spec:
  selector: {app.kubernetes.io/name: caustic, app.kubernetes.io/component: front}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: caustic-front
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: caustic, app.kubernetes.io/component: front}
