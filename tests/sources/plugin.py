from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingOutputNumber,
    QgsProcessingParameterNumber,
    QgsProcessingProvider,
)


class Twice(QgsProcessingAlgorithm):
    def name(self):
        return "twice"

    displayName = name

    def createInstance(self):
        return Twice()

    def initAlgorithm(self, config=None):
        self.addParameter(QgsProcessingParameterNumber("N", "A number"))
        self.addOutput(QgsProcessingOutputNumber("TWICE", "Twice that"))

    def processAlgorithm(self, parameters, context, feedback):
        return {"TWICE": 2 * parameters["N"]}


class Provider(QgsProcessingProvider):
    def id(self):
        return "mine"

    name = id

    def loadAlgorithms(self):
        self.addAlgorithm(Twice())

    def initProcessing(self):
        QgsApplication.processingRegistry().addProvider(self)


def classFactory(iface):
    return Provider()
